<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="check_maker">This phone\'s battery manager</string>
    <string name="check_data">Stored data</string>
    <string name="data_damaged">Some of it is damaged. A repair restarts Handset, rebuilds what it can and keeps the damaged files.</string>
    <string name="repair_data">Repair</string>
    <string name="check_work">Background work</string>
    <string name="diagnostics">Diagnostic file</string>
    <string name="diagnostics_about">For a bug report: versions, permissions, these checks and crash logs. It holds no keys, messages, contacts or file names.</string>
    <string name="diagnostics_share">Share</string>
    <string name="maker_asus">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In Mobile Manager, open PowerMaster and its options.\n2. Switch off cleaning up in suspend, and let Handset start automatically.</string>
    <string name="maker_huawei">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In Settings, search for App launch.\n2. Switch Handset to manual management.\n3. Leave all three of its switches on.</string>
    <string name="maker_meizu">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In the Security app, open Permissions, then the background list.\n2. Let Handset run in the background.</string>
    <string name="maker_open">Open</string>
    <string name="maker_oppo">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In Handset\'s app info, open Battery usage and allow background activity.\n2. Allow auto launch, there or in the list of that name in Settings.\n3. Lock Handset in the recent apps.</string>
    <string name="maker_samsung">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In Settings, open Battery, then Background usage limits.\n2. Take Handset off the sleeping lists.\n3. Add it to the apps that never sleep. If it is not offered there, its battery use is already unrestricted.</string>
    <string name="maker_transsion">It can stop tasks and automations, and Handset cannot see how it is set.\n1. In Phone Master, open Auto-start management and allow Handset.\n2. In the battery settings, switch off power saving for apps.\n3. Lock Handset in the recent apps.</string>
    <string name="maker_vivo">It can stop tasks and automations, and Handset cannot see how it is set.\n1. Switch on Autostart for Handset.\n2. In Settings, open Battery, then background power consumption, and allow Handset a high one.\n3. Lock Handset in the recent apps.</string>
    <string name="maker_xiaomi">It can stop tasks and automations, and Handset cannot see how it is set.\n1. Switch on Autostart for Handset.\n2. In Handset\'s app info, set the battery saver to No restrictions.\n3. Lock Handset in the recent apps.</string>
    <string name="no_settings_page">This phone does not let Handset open that page. Look for it in Settings.</string>
    <string name="shizuku_broken">It is running and allowed, but does not start Handset\'s service, so Handset works without it. Restart Shizuku, or try another version: 13.6.0 has this fault on some MediaTek phones.</string>
    <string name="work_lost">A fault ended part of it. Share the diagnostic file with a bug report, then force Handset to stop and open it again.</string>
</resources>
