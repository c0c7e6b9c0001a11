package dev.handset.tools.comms

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Need
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.Unmet
import dev.handset.capability.didForGood
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.device.CallKind
import dev.handset.device.CallLogPort
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PhoneClock
import dev.handset.log.ResultDetails
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Within
import dev.handset.tools.COUNT
import dev.handset.tools.SINCE_DOC
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.tools.show
import dev.handset.tools.since
import dev.handset.tools.sinceInWords
import dev.handset.tools.word
import dev.handset.words.words
import kotlinx.serialization.Serializable

@Serializable
internal data class ReadCallLog(
    @Doc("Part of a name or number.") @Means(Meaning.Person) val contact: String = "",
    val kind: CallKind? = null,
    @Doc(SINCE_DOC) val since: String? = null,
    @Within(0, 100_000) val offset: Int = 0,
)

internal fun callLogRead(callLog: CallLogPort, people: AddressBook, clock: PhoneClock) = tool<ReadCallLog>(
    name = "call_log_read",
    group = Group.Comms,
    risk = Risk.Sensitive,
    description = "Read the call log, newest first.",
    reads = Reads.usersOwn(TextSource.CallLog),
    facts = ToolFacts(Topic.Calls, gives = listOf(COUNT)),
    summary = { sentenceOf(words("call_log_read", "Read your call log"), clock.sinceInWords(it.since)) },
) { search ->
    val nameOf = people.names()
    val since = clock.since(search.since)
    people.of(search.contact, callLog.all().filter { it.at >= since }, nameOf) { it.number }
        .filter { search.kind == null || it.kind == search.kind }
        .sortedBy { it.at }.asReversed()
        .pageOfPeople("calls", search.offset, nameOf = { nameOf(it.number) }) {
            "${clock.show(it.at)} ${it.kind.word} ${labelled(it.number, nameOf(it.number))}, ${it.seconds} s"
        }
}

@Serializable
internal data class PlaceCall(
    @Doc("A number, or a name, which it looks up itself.") @Length(1, 100) @Means(Meaning.Person) val to: String,
)

internal fun callPlace(device: Device, people: AddressBook) = plannedTool<PlaceCall>(
    name = "call_place",
    group = Group.Comms,
    risk = Risk.Dangerous,
    description = "Start a phone call, for the user to speak.",
    reads = Reads.usersOwn(TextSource.Contacts),
    facts = ToolFacts(cardNeedsPlan = true, isSamePerson = { a, b -> people.numbers.dialAlike(a, b) }),
    summary = { calling(quoted(it.to)) },
) { (to) ->
    val callee = if (isName(to)) calleeNamed(to, device.contacts.all(), people) else calleeAt(to, people)
    val person = callee.name?.let { "$it (${callee.keys})" } ?: callee.keys
    val why = device.whyOnlyTheUserCalls(callee.keys)
    if (why == null) {
        Plan(calling(person)) {
            if (!device.dialer.place(callee.keys)) {
                failed(words("failed_call", "No call was made: the phone has no mobile service."))
            }
            didForGood(words("call_placed", "Called {person}", "person" to person))
            val result = "Calling ${labelled(callee.keys, callee.name)}. Handset cannot tell whether they answer."
            ToolResult(result).with(ResultDetails(people = listOfNotNull(callee.name)))
                .copy(reads = if (callee.name == null) emptyList() else null)
        }
    } else {
        if (device.access.isLocked()) throw Unmet(Need.Unlock)
        val summary = words("call_show", "Show {person} in the dialer, for you to call", "person" to person)
        Plan(summary, danger = words("why_user_calls", "Handset never dials an emergency number or a code itself.")) {
            device.dialer.show(callee.keys)
            val message = "No call was made: ${callee.keys} is $why, which only the user may call. " +
                "The dialer was asked to show it. Tell the user to press Call, or to dial it."
            throw ToolFailure(ErrorCode.NeedsUser, message)
        }
    }
}

private fun calling(person: String) = words("call_place", "Call {person}", "person" to person)

/** An intent to call acts with Handset's permission, so it takes only what `call_place` would dial. */
internal fun Device.checkCallLink(link: String?) {
    val keys = link.orEmpty().takeIf { it.startsWith("tel:", ignoreCase = true) }?.drop("tel:".length)
        ?.filter { it !in " -()." }
    if (keys == null || whyOnlyTheUserCalls(keys) != null) {
        invalidArguments("A CALL intent takes only tel: and an ordinary number. Use call_place.")
    }
    if (!access.isGranted(Permission.PlaceCalls)) throw Unmet(Need.Grant(Permission.PlaceCalls))
}
