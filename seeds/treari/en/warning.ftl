treari-warning-swamped = The deck has { $events } events and only { $others } other cards, so most
    draws will bring a run of events. Check the copies of each event.
