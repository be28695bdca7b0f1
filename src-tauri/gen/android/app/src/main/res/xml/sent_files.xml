<?xml version="1.0" encoding="utf-8"?>
<!-- The one folder from which another app may be handed a file. -->
<paths>
    <cache-path
        name="sent"
        path="sent/" />
</paths>
