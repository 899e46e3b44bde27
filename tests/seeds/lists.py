"""A short card list, and ways to save it."""

import io

import openpyxl

from seeds.voice import Voice

OURS = """\
nombre,copias,tipo,fuerza,cuándo,qué,a quién,cuánto,qué 2
Doña Añil,1,héroe,3,al morir,herir,rivales,2,firme
Soso,20,héroe,2,,,,,
Rayo,4,,,,,,,
Lluvia,2,evento,,,curar,todos,1,
"""


def book_of(text=OURS):
    book = openpyxl.Workbook()
    book.active.title = "Cartas"
    for line in text.splitlines():
        book.active.append([float(it) if it.isdigit() else it or None for it in line.split(",")])
    return book


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def told(phrases):
    return "\n".join(map(Voice("en").say, phrases))
