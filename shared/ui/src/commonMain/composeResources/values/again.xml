<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="add_to_home">Add to home screen</string>
    <string name="again_about">Keep this task as an automation that runs at a tap, with no model and no tokens.</string>
    <string name="again_cannot">This task cannot be repeated</string>
    <string name="again_checks">Each step on the screen first checks that it is on the same page as before. If the app has changed, it touches nothing and asks you. An app that was left on another page is started anew, which may drop what you had not saved there.</string>
    <string name="again_name">Name</string>
    <string name="again_name_taken">Another automation has this name.</string>
    <string name="again_open">Open the automation</string>
    <string name="again_save">Save automation</string>
    <string name="again_saved">Saved</string>
    <string name="again_saved_about">“%1$s” is under Automations, where one tap runs it.</string>
    <string name="do_again">Do this again</string>
    <string name="handover_agent">Let the agent finish</string>
    <string name="handover_by_hand">Finish by hand</string>
    <string name="handover_done">Done already</string>
    <string name="handover_heading">The last run needs you</string>
    <string name="handover_leave">Leave it</string>
    <string name="handover_left">Left to do</string>
</resources>
