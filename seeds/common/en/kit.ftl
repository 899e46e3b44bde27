kit-made-from = A version of { $game }.
kit-players = { $fixed ->
        [one] { $min_players } players
       *[other] { $min_players } to { $max_players } players
    }
kit-parts-title = What you need
kit-parts = { $players }, and the deck of { $cards } cards.
kit-printing-title = Making the kit
kit-printing = Print at actual size, { $two_sided ->
        [yes] on both sides, flipping on the long edge.
       *[no] on one side.
    }{ $sheets ->
        [yes] {" "}Cut the sheets around their frames.
       *[no] {""}
    }{ $cards ->
        [yes] {" "}Cut the cards along the marks.{ $two_sided ->
                [yes] {""}
               *[no] {" "}The last page has their backs, which you can do without: print it as often as you need, and glue it behind them.
            }
       *[no] {""}
    }
kit-take-out = Take out of your old cards
kit-put-in = Put in, from this kit
kit-none = None.
kit-rulebook = The rulebook
kit-rulebook-about = The same game in brief, rule by rule, for when a doubt comes up. The steps above give the full procedure. Rules that this kit does not need are left out, so some numbers are missing.{ $free_text ->
        [yes] {" "}Some cards carry a rule in their author's own words. Where it disagrees with these pages, the card wins.
       *[no] {""}
    }

kit-lacking = The kit's font lacks "{ $letters }", of "{ $name }". It is printed as "{ $printed }".
kit-no-changes = No card is new or changed, so the kit has none.
kit-no-picture = Printed without their own picture, which is not beside the list: { $cards }.
kit-bad-picture = "{ $picture }" is not a PNG or JPG picture, or it is damaged. Save it again from an image editor.
kit-huge-picture = "{ $picture }" has too many pixels. Save a smaller copy: 680 × 450 fills a card's window.

## The Workshop's page

kit-title = A kit to print
kit-make = ▶ Make the PDF
kit-make-note = It is written to your documents, and opened.
kit-paper = Paper
kit-paper-note = Cards are 63×88 mm on either.
kit-paper-value = { $value ->
        [letter] Letter
       *[a4] A4
    }
kit-ink = Ink
kit-ink-note = With little ink, everything is black lines on white, with no pictures.
kit-ink-value = { $value ->
        [low] little ink
       *[colour] full colour
    }
kit-cards = Cards
kit-cards-note = If you have printed that edition already, the changed cards are enough. The kit says which to take out.
kit-cards-value = { $value ->
        [changed] changed from { $start }
       *[all] all
    }
kit-sides = Sides
kit-sides-note = On two sides, each page of cards is followed by its backs. Flip on the long edge.
kit-sides-value = { $value ->
        [two] two sides
       *[one] one side
    }
