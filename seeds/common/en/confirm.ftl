confirm-title = Are you sure?
confirm-no = No, go back
