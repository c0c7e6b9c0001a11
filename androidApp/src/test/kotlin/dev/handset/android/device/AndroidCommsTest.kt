package dev.handset.android.device

import android.app.Activity
import android.content.Intent
import android.provider.CallLog.Calls
import android.provider.ContactsContract.CommonDataKinds.Email
import android.provider.ContactsContract.CommonDataKinds.Note
import android.provider.ContactsContract.CommonDataKinds.Phone
import android.provider.ContactsContract.CommonDataKinds.StructuredName
import android.provider.Telephony
import android.telephony.SmsManager
import android.telephony.TelephonyManager
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.ShadowRadio
import dev.handset.android.device.bench.Stores
import dev.handset.contracts.CommsContract
import dev.handset.device.CallKind
import dev.handset.device.Contact
import dev.handset.device.SendResult
import kotlinx.coroutines.runBlocking
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import kotlin.test.Test
import kotlin.test.assertEquals

@RunWith(RobolectricTestRunner::class)
class AndroidCommsTest : CommsContract() {
    @get:Rule
    public override val bench = AndroidBench()

    @Test
    fun aPersonsDetailsAreJoinedAndNamesakesKeptApart() {
        repeat(2) { Stores.addDetail(1, "Sam", Phone.CONTENT_ITEM_TYPE, "+15550100") }
        Stores.addDetail(1, "Sam", Phone.CONTENT_ITEM_TYPE, null)
        Stores.addDetail(1, "Sam", Email.CONTENT_ITEM_TYPE, "sam@example.com")
        Stores.addDetail(1, "Sam", Note.CONTENT_ITEM_TYPE, "Owes me lunch")
        Stores.addDetail(2, "Sam", StructuredName.CONTENT_ITEM_TYPE, "Sam")
        assertEquals(
            listOf(
                Contact(1, "Sam", listOf("+15550100"), listOf("sam@example.com")),
                Contact(2, "Sam", listOf(), listOf()),
            ),
            device.contacts.all(),
        )
    }

    @Test
    @Config(qualifiers = "de-rAT")
    fun theRegionIsTheSimsThenTheNetworksThenTheLocales() {
        val telephony = shadowOf(bench.app.service<TelephonyManager>())
        assertEquals("AT", device.telephony.region())
        telephony.setNetworkCountryIso("it")
        assertEquals("IT", device.telephony.region())
        telephony.setSimCountryIso("ch")
        assertEquals("CH", device.telephony.region())
    }

    @Test
    fun aMessageIsSentOnlyIfEachOfItsPartsIs() {
        fun sendWith(code: (part: Int) -> Int): SendResult {
            ShadowRadio.codeOfPart = code
            return runBlocking { device.sms.send("+15550142", "晚点到。".repeat(60)) }
        }
        assertEquals(SendResult.NoService, sendWith { SmsManager.RESULT_ERROR_RADIO_OFF })
        assertEquals(4, ShadowRadio.partsSent.size)
        val lastPartLost = sendWith { if (it < 3) Activity.RESULT_OK else SmsManager.RESULT_ERROR_NO_SERVICE }
        assertEquals(SendResult.Failed, lastPartLost)
        assertEquals(SendResult.Failed, sendWith { SmsManager.RESULT_ERROR_GENERIC_FAILURE })
    }

    @Test
    fun aLongUnicodeMessageIsSentThoughAndroidRefusesToDivideIt() {
        val text = "晚" + "🍵".repeat(40) + "点到。".repeat(20)
        ShadowRadio.guardsTheSim = true
        assertEquals(SendResult.Sent, runBlocking { device.sms.send("+15550142", text) })
        assertEquals(listOf(65, 66, 10), ShadowRadio.partsSent.map { it.length })
        assertEquals(text, ShadowRadio.partsSent.joinToString(""))
    }

    @Test
    fun draftsAndFailedMessagesAreNotListedAndARejectedCallIsMissed() {
        Stores.addSms(null, "Draft", Telephony.Sms.MESSAGE_TYPE_DRAFT)
        Stores.addSms("+15550142", "Failed", Telephony.Sms.MESSAGE_TYPE_FAILED)
        assertEquals(emptyList(), device.sms.all())
        listOf(Calls.INCOMING_TYPE, Calls.OUTGOING_TYPE, Calls.REJECTED_TYPE).forEach { Stores.addCall("1", it) }
        assertEquals(CallKind.entries, device.callLog.all().map { it.kind })
    }

    @Test
    fun aChangeGoesToThePersonsOwnEntryAndLeavesTheRestOfIt() {
        Stores.addDetail(1, "Sam", "vnd.android.cursor.item/vnd.com.example.chat", "sam")
        Stores.addDetail(1, "Sam", Phone.CONTENT_ITEM_TYPE, "+15550100")
        Stores.addDetail(1, "Sam", Note.CONTENT_ITEM_TYPE, "Owes me lunch", entry = 2)
        val work = arrayOf("mimetype" to Phone.CONTENT_ITEM_TYPE, "data1" to "+15550100", "data2" to Phone.TYPE_WORK)
        Stores.add("data", "raw_contact_id" to 2, *work)
        assertEquals(2, device.contacts.all().single().id)
        val before = checkNotNull(device.contacts.find(2))
        device.contacts.replace(2, before.copy(phones = listOf("+15550101")))
        assertEquals(listOf("+15550100", "+15550101"), device.contacts.all().single().phones)
        device.contacts.replace(2, before)
        assertEquals(before, device.contacts.find(2))
        assertEquals(setOf("${Phone.TYPE_WORK}", ""), before.kept.values.toSet())
    }

    @Test
    fun theDialerGetsACodeWithItsHash() {
        device.dialer.show("*21#")
        bench.settle()
        assertEquals(Intent.ACTION_DIAL to "tel:*21%23", bench.started.single().let { it.action to it.dataString })
    }
}
