history-people = People
history-people-note = Everyone's wins, ratings, feuds and circuit stars. Change a name or a look.
history-cups = Cups
history-cups-note = The roll of champions, and any cup left unfinished.
history-matches = Matches
history-matches-note = Every match saves itself. Pick one up again, watch it back, review it or delete it.
history-no-cups = No cup has been played yet.
history-forgotten = (forgotten)
