coordinates-title = Coordinates
