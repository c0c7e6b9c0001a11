package dev.handset.ui.parts

import androidx.compose.runtime.Composable
import dev.handset.capability.Group
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.engine.ToolCategory
import dev.handset.policy.Preset
import dev.handset.session.Mode
import dev.handset.ui.Res
import dev.handset.ui.allow
import dev.handset.ui.automations
import dev.handset.ui.group_activity
import dev.handset.ui.group_activity_about
import dev.handset.ui.group_apps
import dev.handset.ui.group_apps_about
import dev.handset.ui.group_browser
import dev.handset.ui.group_browser_about
import dev.handset.ui.group_clipboard
import dev.handset.ui.group_clipboard_about
import dev.handset.ui.group_comms
import dev.handset.ui.group_comms_about
import dev.handset.ui.group_files
import dev.handset.ui.group_files_about
import dev.handset.ui.group_media
import dev.handset.ui.group_media_about
import dev.handset.ui.group_memory_about
import dev.handset.ui.group_notifications
import dev.handset.ui.group_notifications_about
import dev.handset.ui.group_rules_about
import dev.handset.ui.group_screen
import dev.handset.ui.group_screen_about
import dev.handset.ui.group_system
import dev.handset.ui.group_system_about
import dev.handset.ui.memory
import dev.handset.ui.mode_chat
import dev.handset.ui.mode_code
import dev.handset.ui.mode_default
import dev.handset.ui.mode_phone
import dev.handset.ui.permission_accessibility
import dev.handset.ui.permission_app_list
import dev.handset.ui.permission_background_location
import dev.handset.ui.permission_calendar
import dev.handset.ui.permission_call_log
import dev.handset.ui.permission_contacts
import dev.handset.ui.permission_dnd
import dev.handset.ui.permission_exact_alarms
import dev.handset.ui.permission_files
import dev.handset.ui.permission_location
import dev.handset.ui.permission_nearby_devices
import dev.handset.ui.permission_notifications
import dev.handset.ui.permission_phone_state
import dev.handset.ui.permission_place_calls
import dev.handset.ui.permission_post_notifications
import dev.handset.ui.permission_read_sms
import dev.handset.ui.permission_receive_sms
import dev.handset.ui.permission_send_sms
import dev.handset.ui.permission_settings
import dev.handset.ui.permission_write_contacts
import dev.handset.ui.preset_ask
import dev.handset.ui.preset_ask_about
import dev.handset.ui.preset_full
import dev.handset.ui.preset_full_about
import dev.handset.ui.preset_read
import dev.handset.ui.preset_read_about
import dev.handset.ui.repair
import dev.handset.ui.start
import dev.handset.ui.tools_extensions
import dev.handset.ui.tools_read
import dev.handset.ui.tools_shell
import dev.handset.ui.tools_subagent
import dev.handset.ui.tools_web
import dev.handset.ui.tools_write
import dev.handset.ui.unlock
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

val Preset.words: Pair<StringResource, StringResource>
    get() = when (this) {
        Preset.ReadOnly -> Res.string.preset_read to Res.string.preset_read_about
        Preset.Ask -> Res.string.preset_ask to Res.string.preset_ask_about
        Preset.FullAccess -> Res.string.preset_full to Res.string.preset_full_about
    }

@Composable
fun Mode.title(): String = when (id.takeIf { this in Mode.BUILT_IN }) {
    "default" -> stringResource(Res.string.mode_default)
    "phone" -> stringResource(Res.string.mode_phone)
    "code" -> stringResource(Res.string.mode_code)
    "chat" -> stringResource(Res.string.mode_chat)
    else -> name
}

val Group.words: Pair<StringResource, StringResource>
    get() = when (this) {
        Group.Files -> Res.string.group_files to Res.string.group_files_about
        Group.Apps -> Res.string.group_apps to Res.string.group_apps_about
        Group.Screen -> Res.string.group_screen to Res.string.group_screen_about
        Group.System -> Res.string.group_system to Res.string.group_system_about
        Group.Notifications -> Res.string.group_notifications to Res.string.group_notifications_about
        Group.Comms -> Res.string.group_comms to Res.string.group_comms_about
        Group.Media -> Res.string.group_media to Res.string.group_media_about
        Group.Clipboard -> Res.string.group_clipboard to Res.string.group_clipboard_about
        Group.Activity -> Res.string.group_activity to Res.string.group_activity_about
        Group.Browser -> Res.string.group_browser to Res.string.group_browser_about
        Group.Rules -> Res.string.automations to Res.string.group_rules_about
        Group.Memory -> Res.string.memory to Res.string.group_memory_about
    }

val ToolCategory.title: StringResource
    get() = when (this) {
        ToolCategory.Shell -> Res.string.tools_shell
        ToolCategory.FilesRead -> Res.string.tools_read
        ToolCategory.FilesWrite -> Res.string.tools_write
        ToolCategory.Web -> Res.string.tools_web
        ToolCategory.Subagent -> Res.string.tools_subagent
        ToolCategory.Extensions -> Res.string.tools_extensions
    }

/** What the button says that sees to it. */
val Need.verb: StringResource
    get() = when (this) {
        Need.Unlock -> Res.string.unlock
        Need.Shizuku -> Res.string.start
        is Need.Grant -> Res.string.allow
        is Need.Reconnect -> Res.string.repair
    }

val Permission.title: StringResource
    get() = when (this) {
        Permission.Contacts -> Res.string.permission_contacts
        Permission.WriteContacts -> Res.string.permission_write_contacts
        Permission.ReadSms -> Res.string.permission_read_sms
        Permission.ReceiveSms -> Res.string.permission_receive_sms
        Permission.SendSms -> Res.string.permission_send_sms
        Permission.Calendar -> Res.string.permission_calendar
        Permission.PlaceCalls -> Res.string.permission_place_calls
        Permission.CallLog -> Res.string.permission_call_log
        Permission.PhoneState -> Res.string.permission_phone_state
        Permission.Location -> Res.string.permission_location
        Permission.DoNotDisturb -> Res.string.permission_dnd
        Permission.WriteSettings -> Res.string.permission_settings
        Permission.Files -> Res.string.permission_files
        Permission.Accessibility -> Res.string.permission_accessibility
        Permission.Notifications -> Res.string.permission_notifications
        Permission.BackgroundLocation -> Res.string.permission_background_location
        Permission.NearbyDevices -> Res.string.permission_nearby_devices
        Permission.ExactAlarms -> Res.string.permission_exact_alarms
        Permission.PostNotifications -> Res.string.permission_post_notifications
        Permission.AppList -> Res.string.permission_app_list
    }
