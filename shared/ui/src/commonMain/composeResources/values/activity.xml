<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="activity">Activity</string>
    <string name="activity_receipts">Receipts</string>
    <string name="activity_trash">Trash</string>
    <string name="activity_by_rule">Automation: %1$s</string>
    <string name="activity_none">Nothing has been done yet</string>
    <string name="activity_none_about">All that Handset changes or sends is listed here, and changes can be undone for 30 days.</string>
    <string name="activity_trash_none">The trash is empty</string>
    <string name="activity_trash_none_about">Files that Handset deletes or replaces stay here for 30 days.</string>
    <string name="activity_trash_restore">Restore</string>
    <string name="receipt">Receipt</string>
    <string name="receipt_undo">Undo</string>
    <string name="receipt_show_all">Show all %1$d</string>
    <string name="group_activity">Receipts and undo</string>
    <string name="group_activity_about">Let the agent list what was done, and take it back when you ask</string>
</resources>
