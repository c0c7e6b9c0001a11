package dev.handset.device

import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** [purpose] completes "allow Handset to …". */
@Serializable
enum class Permission(val purpose: Words) {
    @SerialName("contacts")
    Contacts(words("purpose_contacts", "read contacts")),

    @SerialName("write_contacts")
    WriteContacts(words("purpose_write_contacts", "change contacts")),

    @SerialName("read_sms")
    ReadSms(words("purpose_read_sms", "read text messages")),

    @SerialName("receive_sms")
    ReceiveSms(words("purpose_receive_sms", "receive text messages")),

    @SerialName("send_sms")
    SendSms(words("purpose_send_sms", "send text messages")),

    @SerialName("calendar")
    Calendar(words("purpose_calendar", "use the calendar")),

    @SerialName("place_calls")
    PlaceCalls(words("purpose_place_calls", "make phone calls")),

    @SerialName("call_log")
    CallLog(words("purpose_call_log", "read the call log")),

    @SerialName("phone_state")
    PhoneState(words("purpose_phone_state", "know when the phone rings")),

    @SerialName("location")
    Location(words("purpose_location", "use the location")),

    @SerialName("dnd")
    DoNotDisturb(words("purpose_dnd", "change Do Not Disturb")),

    @SerialName("write_settings")
    WriteSettings(words("purpose_write_settings", "change system settings")),

    @SerialName("files")
    Files(words("purpose_files", "use all files")),

    @SerialName("accessibility")
    Accessibility(words("purpose_accessibility", "read and operate the screen")),

    @SerialName("notifications")
    Notifications(words("purpose_notifications", "read notifications")),

    @SerialName("background_location")
    BackgroundLocation(words("purpose_background_location", "use the location all the time")),

    @SerialName("nearby_devices")
    NearbyDevices(words("purpose_nearby_devices", "see nearby devices")),

    @SerialName("exact_alarms")
    ExactAlarms(words("purpose_exact_alarms", "set exact alarms")),

    @SerialName("post_notifications")
    PostNotifications(words("purpose_post_notifications", "send notifications")),

    /** Some makers' systems ask for it. Elsewhere it counts as granted. */
    @SerialName("app_list")
    AppList(words("purpose_app_list", "list the installed apps")),
}

/** Thrown by a port, as Android throws SecurityException. */
class PermissionMissing(val permission: Permission) : Exception("No permission to ${permission.purpose}.")

/** Thrown by a port whose service is not connected, although its [permission] is granted. */
class ServiceDown(val permission: Permission) : Exception("The service to ${permission.purpose} is not connected.")

interface AccessPort {
    fun isGranted(permission: Permission): Boolean

    /** Whether it is granted and its service, if it has one, is connected. */
    fun isConnected(permission: Permission): Boolean

    /** True too while the screen is off. */
    fun isLocked(): Boolean
}
