package dev.handset.sim.people

import dev.handset.capability.ErrorCode
import dev.handset.device.CallKind
import dev.handset.device.Permission
import dev.handset.policy.Preset
import dev.handset.schema.textAt
import dev.handset.sim.Granter
import dev.handset.sim.SimCall
import dev.handset.sim.SimContact
import dev.handset.sim.SimSms
import dev.handset.sim.callerOf
import dev.handset.sim.effect
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class ContactsAndCallsTest : ChangeTest() {
    private val base = monday.copy(
        contacts = listOf(
            SimContact("Mum ❤️", "+49 171 5550100", morePhones = listOf("0171 5550100")),
            SimContact("Sam Lee", "+491715550101", "sam@example.com"),
            SimContact("Sam Leeds", "+491715550102", morePhones = listOf("030 5550102")),
            SimContact("Samantha"),
            SimContact("Samantha", "+491715550103"),
            SimContact("Bank", "*21*5550199#"),
            SimContact("李 明", "+8613800000000"),
        ),
    )

    @BeforeTest
    fun start() = given(base)

    private fun save(args: String) = text("contact_save", "{$args}")

    @Test
    fun someoneNewIsSavedOnce() {
        given(base, Preset.Ask)
        assertEquals("Saved: c8 \"Joe\": 01715550142", save(""""name": " Joe ", "phone": "0171 555-0142""""))
        assertContains(save(""""name": "joe", "phone": "+49 171 5550142""""), "Already saved: c8")
        assertEquals(listOf("Save the contact \"Joe\" (01715550142)"), cards)
        assertEquals(
            listOf(effect("contact.added", "name" to "Joe", "number" to "01715550142", "email" to "")),
            phone.effects,
        )
        assertContains(save(""""name": "Desk", "phone": "030 5550150 ext. 12""""), "030 5550150 ext. 12")
    }

    @Test
    fun aKnownPersonGainsANumberAndLosesOneOnlyWhenTold() {
        given(base, Preset.Ask)
        assertContains(
            save(""""name": "sam lee", "phone": "030 5550111""""),
            "+491715550101, 0305550111, sam@example.com",
        )
        assertEquals(listOf("Change the contact \"Sam Lee\" (+491715550101, sam@example.com): plus 0305550111"), cards)
        assertEquals(
            "Changed the existing contact, which is now: c2 \"Sam Ray\": 0305550111, sam@example.com",
            save(""""id": "c2", "name": "Sam Ray", "remove": "0171 5550101""""),
        )
        assertEquals(base.contacts.size, phone.state.contacts.size)
    }

    @Test
    fun aDoubtfulContactIsNotSavedAndNobodysDetailsAreShown() {
        for ((args, expected) in listOf(
            """"name": "Plumber", "phone": "0171 5550101"""" to "c2 has this number or email, under another name",
            """"name": "Plumber", "email": "SAM@example.com"""" to "c2 has",
            """"name": "Samantha", "phone": "030 5550111"""" to "c4 and c5 have this name",
            """"phone": "030 5550111"""" to "Give name",
            """"name": "a", "phone": "soon"""" to "phone must be",
            """"name": "a", "email": "a@b.c, d@e.f"""" to "email must be",
            """"id": "c99", "name": "a"""" to "contacts_search shows the ids",
            """"id": "c2", "remove": "030 5550111"""" to "the contact lacks it",
        )) {
            val message = failure(ErrorCode.InvalidArgs, "contact_save", "{$args}")
            assertContains(message, expected)
            assertFalse("Lee" in message || "+49" in message, message)
        }
        assertEquals(emptyList(), effectKinds)
    }

    @Test
    fun aSavedOrChangedContactHasAReceiptAndIsPutBack() {
        assertEquals(
            listOf("Saved the contact \"Joe\" (joe@example.com)", "Deleted the contact \"Joe\" (joe@example.com)"),
            undone("contact_save", """{"name": "Joe", "email": "joe@example.com"}""", "8"),
        )
        assertEquals(
            "Changed the contact \"Sam Lee\": new name \"Sam\", without +491715550101",
            undone("contact_save", """{"id": "c2", "name": "Sam", "remove": "+491715550101"}""", "2").first(),
        )
        assertEquals(base.contacts, phone.state.contacts.map { it.copy(id = null) })
    }

    @Test
    fun aCallGoesToTheNumberOnItsCardEvenFromALockedPhone() {
        given(base.copy(locked = true))
        for (to in listOf("mum", "Lee", "李明", "(0171) 555 0101", "030 5550999")) text("call_place", """{"to": "$to"}""")
        assertEquals(
            listOf("Mum ❤️ (+491715550100)", "Sam Lee (+491715550101)", "李 明 (+8613800000000)") +
                listOf("Sam Lee (01715550101)", "0305550999"),
            cards.map { it.removePrefix("Call ") },
        )
        assertEquals(effect("call.placed", "to" to "+491715550100"), phone.effects.first())
        assertEquals("Mon 2027-01-11 08:00 outgoing 0305550999, 0 s", lines("call_log_read").first())
    }

    @Test
    fun onAFirstDayTheCardWaitsForThePermissionToNameTheNumber() {
        given(base.copy(denied = Permission.entries.toSet()))
        caller = callerOf(phone, toolsOf(phone), Granter(phone), Preset.Ask)
        text("call_place", """{"to": "Mum"}""")
        assertEquals(listOf("Call Mum ❤️ (+491715550100)"), cards)
    }

    @Test
    fun nobodyIsCalledOnAGuess() {
        for ((to, expected) in listOf(
            "Sam" to "several people",
            "Sam Leeds" to "several numbers",
            "Sama" to "No contact is called",
            "+491715550100, +491715550101" to "must be one phone number",
            " " to "must be one phone number",
        )) {
            assertContains(failure(ErrorCode.InvalidArgs, "call_place", """{"to": "$to"}"""), expected)
        }
        assertEquals(emptyList(), cards + effectKinds)
        given(base.copy(signal = false))
        assertContains(failure(ErrorCode.Failed, "call_place", """{"to": "Mum"}"""), "no mobile service")
    }

    @Test
    fun aSearchByNameAsksForTheContactsAndDoesNotSayThatThereIsNothing() {
        given(base.copy(denied = setOf(Permission.Contacts)))
        for (tool in listOf("sms_read", "call_log_read")) {
            failure(ErrorCode.PermissionMissing, tool, """{"contact": "Mum"}""")
            text(tool, """{"contact": "5550100"}""")
        }
    }

    @Test
    fun anEmergencyNumberOrACodeOnlyGoesToTheDialer() {
        val cases = "US +1911,GB +44999," +
            "DE 112,DE ١١٢,US 911,FR 15,BR 190,CN 120,DE *#06#,DE **21*01715550199#,DE #31#01715550101,DE Bank"
        for ((region, to) in cases.split(',').map { it.split(' ') }) {
            given(base.copy(region = region))
            assertContains(failure(ErrorCode.NeedsUser, "call_place", """{"to": "$to"}"""), "only the user may call")
            assertContains(cards.single(), "in the dialer, for you to call")
            assertEquals(listOf("screen.opened"), effectKinds, to)
        }
        assertEquals("*21*5550199#", phone.effects.single().textAt("number"))
        for (link in listOf("tel:112", "tel:*21*5550199%23", "tel:%31%31%32", "voicemail:")) {
            val intent = """{"action": "android.intent.action.CALL", "data": "$link"}"""
            assertContains(failure(ErrorCode.InvalidArgs, "app_send_intent", intent), "Use call_place")
        }
    }

    @Test
    fun messagesAndCallsAreReadSinceADayOrATime() {
        val times = listOf("2027-01-09 12:00", "2027-01-10 0:00", "2027-01-10 22:00", "2027-01-11 7:30")
        given(
            base.copy(
                sms = times.map { SimSms(from = "BANK", text = "a", at = it) },
                calls = times.map { SimCall("5550100", CallKind.Missed, it) },
            ),
            Preset.Ask,
        )
        for (tool in listOf("sms_read", "call_log_read")) {
            val counts = listOf("2027-01-10", "2027-01-10T22:00", "9pm", "7:00", "").map {
                lines(tool, """{"since": "$it"}""").size
            }
            assertEquals(listOf(3, 2, 2, 1, 4), counts)
            assertContains(failure(ErrorCode.InvalidArgs, tool, """{"since": "2027-01-12"}"""), "later than now")
            assertContains(failure(ErrorCode.InvalidArgs, tool, """{"since": "lately"}"""), "since must be a date")
        }
        assertEquals("Read your text messages since Sun 2027-01-10 00:00", cards.first())
    }
}
