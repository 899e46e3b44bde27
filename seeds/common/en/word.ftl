word-list = { $most } and { $last }
