<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="automation">Automation</string>
    <string name="condition_failed">This was not so</string>
    <string name="condition_held">This was so</string>
    <string name="condition_unknown">This could not be found out</string>
    <string name="delete_rule_with_chats">Delete this automation and its history? Its conversations stay, at the end of the list of automations.</string>
    <string name="last_run">Last: %1$s · %2$s</string>
    <string name="rule_chats">Its conversations</string>
    <string name="rule_chats_about">Automations held these by themselves. One that you write in moves to your own conversations.</string>
    <string name="rule_is_off">Switched off</string>
    <string name="rule_leave">Without asking you</string>
    <string name="rule_when">When</string>
    <string name="run_answer">The agent’s answer</string>
    <string name="run_cause">Set off</string>
    <string name="run_changes">What it changed</string>
    <string name="run_conditions">Conditions</string>
    <string name="run_model">The model</string>
    <string name="run_needs_data">It works on what sets it off, so you can run it by hand once that has happened.</string>
    <string name="run_put_in_outbox">Put in the outbox: %1$s</string>
    <string name="run_refused">It was not allowed to do this</string>
    <string name="run_steps">Steps</string>
    <string name="run_cut_short">Cut short</string>
    <string name="run_waits">Waiting until %1$s</string>
    <string name="run_with_last_data">It works on what sets it off. Run it again on what it got last time?</string>
    <string name="run_with_this">Run with this</string>
    <string name="step_waiting">Waiting</string>
    <string name="stray_chats">Earlier conversations</string>
    <string name="stray_chats_about">Of deleted automations and old runs: %1$d</string>
</resources>
