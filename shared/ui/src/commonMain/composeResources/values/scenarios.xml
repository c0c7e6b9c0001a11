<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="chat_menu">More for this conversation</string>
    <string name="record">Record screens</string>
    <string name="record_about">Keep the pages that Handset works on, to rehearse on them in the simulator</string>
    <string name="record_all_screenshots">Keep every screenshot</string>
    <string name="record_all_screenshots_about">Text in a picture cannot be replaced. While this is off, those that may show private text are left out. Photos stay.</string>
    <string name="record_app">%1$s. Pages: %2$d. Steps: %3$d. Screenshots: %4$d.</string>
    <string name="record_discard">Discard</string>
    <string name="record_empty">Handset has not worked in an app since the recording began.</string>
    <string name="record_finish">Finish</string>
    <string name="record_full">The recording is full. Screens: %1$d</string>
    <string name="record_progress">Recording. Screens so far: %1$d</string>
    <string name="record_texts">All the text in it</string>
    <string name="record_title">Save the recording</string>
    <string name="scenario_export">Export as a scenario</string>
    <string name="scenario_hide">More text to hide</string>
    <string name="scenario_replace">Replace it</string>
    <string name="scenario_warning">Numbers, addresses and the names of contacts are replaced. Other private text stays, so read this before you share it.</string>
</resources>
