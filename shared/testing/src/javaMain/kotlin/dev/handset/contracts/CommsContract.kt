package dev.handset.contracts

import dev.handset.device.CallKind
import dev.handset.device.Contact
import dev.handset.device.ContactEntry
import dev.handset.device.Permission
import dev.handset.device.SendResult
import dev.handset.device.SimCard
import kotlinx.coroutines.runBlocking
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** The ports for contacts, SMS and calls. */
abstract class CommsContract : PortContract() {
    @Test
    fun contactsComeWithTheirNumbers() {
        bench.addContact("Zoë 王", "+15550142")
        assertEquals(listOf("+15550142"), device.contacts.all().single { it.name == "Zoë 王" }.phones)
        assertNeeds(Permission.Contacts) { device.contacts.all() }
    }

    @Test
    fun aLongMessageIsSentWholeAndListedBesideTheReceived() {
        val long = "晚点到。".repeat(60)
        bench.receiveSms("+15550142", "When?")
        assertEquals(SendResult.Sent, runBlocking { device.sms.send("+15550142", long) })
        val thread = device.sms.all().filter { it.address == "+15550142" }
        assertEquals(setOf("When?" to true, long to false), thread.map { it.text to it.incoming }.toSet())
        assertNeeds(Permission.ReadSms) { device.sms.all() }
        assertNeeds(Permission.SendSms) { device.sms.send("+15550142", "No") }
    }

    @Test
    fun theSimsAreKnownWithNoPermissionAndEitherSends() {
        bench.insertSims(listOf("Telia", "DNA"), region = "fi", default = null)
        assertEquals(listOf(false, false), device.telephony.sims().map { it.sendsByDefault })
        bench.insertSims(listOf("Telia", "DNA"), region = "fi", default = 2)
        for (slot in listOf(1, 2)) {
            assertEquals(SendResult.Sent, runBlocking { device.sms.send("+15550142", "Hi", slot) })
            assertEquals(slot, bench.slotOfLastSms)
        }
        assertEquals(SendResult.NoService, runBlocking { device.sms.send("+15550142", "Hi", slot = 3) })
        listOf(Permission.SendSms, Permission.ReadSms, Permission.Contacts, Permission.CallLog).forEach(bench::revoke)
        assertEquals(listOf(SimCard(1, "Telia", false), SimCard(2, "DNA", true)), device.telephony.sims())
        assertEquals("FI", device.telephony.region())
    }

    @Test
    fun aContactIsAddedChangedAndDeletedByAnIdOfItsOwn() {
        val contacts = device.contacts
        val other = contacts.add(ContactEntry("Sam", listOf("+15550100")))
        val id = contacts.add(ContactEntry("Joe Plumber", listOf("+15550142"), listOf("joe@example.com")))
        val added = checkNotNull(contacts.find(id))
        contacts.replace(id, added.copy(name = "Joe 王", phones = added.phones + "+15550143", emails = emptyList()))
        assertEquals(Contact(id, "Joe 王", listOf("+15550142", "+15550143"), emptyList()), contacts.all().last())
        contacts.replace(id, added)
        assertEquals(added, contacts.find(id))
        contacts.delete(id)
        assertNull(contacts.find(id))
        assertEquals(listOf(other), contacts.all().map { it.id })
        val again = contacts.add(added)
        assertNotEquals(id, again)
        assertEquals(added, contacts.find(again))
        assertNeeds(Permission.WriteContacts) { contacts.delete(other) }
    }

    @Test
    fun aCallIsPlacedOnALockedPhoneAndTheDialerOnlyShowsItsKeys() {
        device.dialer.show("*21#")
        bench.lock()
        assertTrue(device.dialer.place("+15550142"))
        bench.settle()
        assertEquals(listOf("+15550142" to CallKind.Outgoing), device.callLog.all().map { it.number to it.kind })
        assertNeeds(Permission.PlaceCalls) { device.dialer.place("+15550142") }
        assertFalse(device.dialer.isEmergency("+15550142"))
    }

    @Test
    fun aMissedCallIsLogged() {
        bench.missCall("+15550142")
        assertEquals(CallKind.Missed, device.callLog.all().single { it.number == "+15550142" }.kind)
        assertNeeds(Permission.CallLog) { device.callLog.all() }
    }
}
