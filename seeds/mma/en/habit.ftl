mma-habit-reckless = Fights however hurt or tired, and brings only attacks to the first round.
mma-habit-timid = Never challenges anyone with more prestige, and opens with a defence whenever there is one to hand.
mma-habit-vengeful = Challenges back whoever has just won, and answers a lost round with nothing but attacks.
mma-habit-hoarder = Burns only one fuel card in the first round, and hates to discard even when over the limit.
mma-habit-show-off = Always opens with the biggest attack in hand, even into your speciality.
mma-habit-stubborn = Always takes the fight to the clinch, whatever else is on offer.
mma-habit-bully = Picks on whoever has the least prestige, and opens with a strike when ahead.
mma-habit-giant-killer = Goes after whoever has the most prestige, and opens with a takedown when behind.
