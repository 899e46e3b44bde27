treari-warning-swamped = The deck has { $events } events and only { $others } other cards, so most
    draws will bring a run of events. Check the copies of each event.
treari-warning-no-omens = The fallen will have nothing to choose: the deck needs two different events
    that treat everyone alike.
