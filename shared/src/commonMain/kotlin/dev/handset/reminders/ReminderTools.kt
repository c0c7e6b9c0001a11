package dev.handset.reminders

import dev.handset.capability.CallContext
import dev.handset.capability.Carried
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.blankArgument
import dev.handset.capability.changing
import dev.handset.capability.created
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.needing
import dev.handset.capability.needingIf
import dev.handset.capability.sometimesNeeding
import dev.handset.capability.tool
import dev.handset.capability.wrongArguments
import dev.handset.device.Device
import dev.handset.device.NoticeKind
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.policy.Topic
import dev.handset.rules.triggers.Watch
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Matches
import dev.handset.schema.Mistakes
import dev.handset.schema.Within
import dev.handset.schema.textAt
import dev.handset.tools.notifications.checkMayPost
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlin.time.Duration.Companion.minutes

@Serializable
internal data class SetReminder(
    @Length(1, 1000) val text: String,
    @Doc("Such as 2027-01-11T17:00, or in 20m.") val at: String = "",
    @Doc("Or on arriving: an address, lat,lon or here.") val place: String = "",
    val leaving: Boolean = false,
)

@Serializable
internal data class ListReminders(@Within(0, 100_000) val offset: Int = 0)

@Serializable
internal data class CancelReminder(
    @Matches("$ID_PREFIX[0-9]{1,18}", "an id from reminder_list") @Means(Meaning.Id) val id: String,
)

internal class ReminderTools(private val reminders: Reminders, private val device: Device) {
    private val restorable = RestorableReminders(reminders, device)
    private val clock = device.clock

    val all: List<Tool> get() = listOf(set(), list(), cancel())

    private fun set() = tool<SetReminder>(
        name = "reminder_set",
        group = Group.System,
        risk = Risk.WorkspaceWrite,
        description = "Remind the user once, at a time or a place.",
        facts = ToolFacts(restores = restorable),
        summary = {
            it.check()
            words("reminder_set", "Set the reminder {text}", "text" to quoted(it.text))
        },
        carries = { request ->
            (request.wantedPlace as? WantedPlace.Named)?.let { Carried.Query(it.name, MAP_SERVICE) }
        },
    ) { request ->
        val place = request.wantedPlace
        if (place == null) setAtTime(request) else setAtPlace(request, place)
    }
        .needing(Permission.PostNotifications)
        .needingIf(Need.Grant(Permission.Location), ::namesPlace)
        .needingIf(Need.Grant(Permission.BackgroundLocation), ::namesPlace)
        .sometimesNeeding(Permission.ExactAlarms) { !namesPlace(it) }

    private suspend fun CallContext.setAtTime(request: SetReminder): ToolResult {
        val reminder = Reminder(request.text.trim(), at = clock.slotFor(request.at))
        device.checkMayPost(NoticeKind.Reminder)
        // It can do without, so a card that nobody answers must not fail the call.
        val isExact = withTimeoutOrNull(2.minutes) { obtain(Need.Grant(Permission.ExactAlarms)) } == true
        val warning = "It may be up to an hour late: Handset may not set exact alarms.".takeUnless { isExact }
        return add(reminder, Watch(), warning)
    }

    private suspend fun CallContext.setAtPlace(request: SetReminder, wanted: WantedPlace): ToolResult {
        device.checkMayPost(NoticeKind.Reminder)
        listOf(Permission.Location, Permission.BackgroundLocation).find { !device.access.isGranted(it) }
            ?.let { throw PermissionMissing(it) }
        val place = device.placeFor(wanted, request.leaving)
        val watch = if (wanted == WantedPlace.Here) Watch(isIn = !request.leaving) else device.firstWatchOf(place)
        // It does not say which side the phone is on, which would give its position away with no card.
        val more = when (watch) {
            null -> "There is no position now, so it cannot come until the user switches location on."
            else -> "It comes the next time that the phone crosses ${place.area.metres} m around it."
        }
        return add(Reminder(request.text.trim(), place = place), watch ?: NOT_THERE_YET, more)
    }

    private suspend fun CallContext.add(reminder: Reminder, watch: Watch, more: String?): ToolResult {
        val what = listOfNotNull(
            "${quoted(reminder.text)}, ${reminder.occasionInWords(clock)}.",
            more,
        ).joinToString(" ")
        val same = reminders.all().find { it.reminder == reminder && it.progress.shownAt == null }
        if (same != null) return ToolResult("Reminder ${same.id} was set already: $what", unchanged = true)
        val id = reminders.add(reminder, ReminderProgress(watch)).id
        created(restorable, id)
        return ToolResult("Reminder $id is set: $what")
    }

    private fun list() = tool<ListReminders>(
        name = "reminder_list",
        group = Group.System,
        risk = Risk.Sensitive,
        description = "List the reminders with their ids.",
        reads = REMINDERS_TEXT,
        facts = ToolFacts(Topic.Reminders),
        summary = { words("reminder_list", "Read your reminders") },
    ) { (offset) ->
        reminders.all().page("reminders", offset) { "${it.id} ${it.stateInWords(clock)}: ${quoted(it.reminder.text)}" }
    }

    /** It needs no card, and so does not show what the reminder said. */
    private fun cancel() = tool<CancelReminder>(
        name = "reminder_cancel",
        group = Group.System,
        risk = Risk.WorkspaceWrite,
        description = "Cancel a reminder.",
        facts = ToolFacts(restores = restorable),
        summary = { words("reminder_cancel", "Cancel a reminder") },
    ) { (id) ->
        reminders.find(id)
            ?: failed(
                "There is no reminder $id. It may be done or cancelled: call reminder_list.",
                words("failed_no_reminder", "That reminder is done or cancelled."),
            )
        changing(restorable, id) { reminders.cancel(id) }
        ToolResult("Reminder $id is cancelled.")
    }
}

private val MAP_SERVICE = Scope.destination("geocoder", "Android Geocoder")

private fun namesPlace(args: JsonElement) = !args.textAt("place").isNullOrBlank()

private val SetReminder.wantedPlace get() = if (place.isBlank()) null else wantedPlaceOf(place)

private fun SetReminder.check() {
    if (text.isBlank()) blankArgument("text")
    if (at.isBlank() == place.isBlank()) wrongArguments("Give either at or place.", Mistakes.oneWay, "at")
    if (leaving && place.isBlank()) wrongArguments("leaving needs a place.", Mistakes.blank, "place")
    if (place.length > MAX_PLACE) invalidArguments("place must have at most $MAX_PLACE characters.")
}

private const val MAX_PLACE = 200
