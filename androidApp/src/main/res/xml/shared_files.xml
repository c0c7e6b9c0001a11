<?xml version="1.0" encoding="utf-8"?>
<!-- The two folders that the file tools may use, and those of shared files. The database and the keys are in none. -->
<paths>
    <external-path name="sdcard" path="." />
    <files-path name="workspace" path="workspace/" />
    <cache-path name="diagnostics" path="diagnostics/" />
    <cache-path name="outgoing" path="outgoing/" />
</paths>
