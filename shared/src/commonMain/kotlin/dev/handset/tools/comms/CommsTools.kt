package dev.handset.tools.comms

import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.capability.needing
import dev.handset.capability.needingIf
import dev.handset.capability.sometimesNeeding
import dev.handset.capability.startingActivities
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.schema.textAt

internal fun commsTools(device: Device): List<Tool> = with(device) {
    val people = AddressBook(contacts, access, telephony)
    val agenda = Agenda(calendar, clock)
    listOf(
        contactsSearch(contacts, people).needing(Permission.Contacts),
        contactSave(ContactEntries(contacts), people).needing(Permission.Contacts).needing(Permission.WriteContacts),
        smsRead(sms, people, clock).needing(Permission.ReadSms).lookingUpNames(),
        smsSend(sms, telephony, people).needing(Permission.SendSms),
        calendarRead(agenda).needing(Permission.Calendar),
        calendarAdd(agenda).needing(Permission.Calendar),
        calendarUpdate(agenda).needing(Permission.Calendar),
        calendarDelete(agenda).needing(Permission.Calendar),
        calendarNewEvent(calendar, clock).startingActivities(),
        callPlace(device, people).needing(Permission.PlaceCalls)
            .needingIf(Need.Grant(Permission.Contacts)) { isName(it.textAt("to").orEmpty()) },
        callLogRead(callLog, people, clock).needing(Permission.CallLog).lookingUpNames(),
    )
}

private fun Tool.lookingUpNames() = sometimesNeeding(Permission.Contacts) { isName(it.textAt("contact").orEmpty()) }
