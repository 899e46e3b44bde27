confirm-title = ¿Seguro?
confirm-no = No, volver
