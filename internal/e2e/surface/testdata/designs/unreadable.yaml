no_such_field: 1
