package dev.handset.android.app

import android.Manifest
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.content.Intent
import android.provider.CallLog.Calls
import android.provider.ContactsContract.CommonDataKinds.Phone
import android.provider.Telephony
import android.telephony.TelephonyManager
import dev.handset.android.device.bench.Stores
import dev.handset.android.device.service
import dev.handset.android.triggers.StoreChangeJob
import dev.handset.rules.Rule
import kotlinx.serialization.json.Json
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadow.api.Shadow
import org.robolectric.util.ReflectionHelpers
import kotlin.test.Test
import kotlin.test.assertEquals

/** From what Android sends to the rule's notice. One test, since each starts the whole app. */
@Config(sdk = [36])
class EventTriggerTest : AppTest() {
    private val jobs get() = host.service<JobScheduler>().allPendingJobs

    @Test
    fun aTextAMissedCallAndACalendarEventEachFireARuleWhoseNoticeAppears() {
        Stores.install()
        Stores.addDetail(1, "Mum", Phone.CONTENT_ITEM_TYPE, "+1 212-555-0110")
        shadowOf(host).grantPermissions(
            Manifest.permission.BROADCAST_SMS,
            Manifest.permission.RECEIVE_SMS,
            Manifest.permission.READ_PHONE_STATE,
            Manifest.permission.READ_CALL_LOG,
            Manifest.permission.READ_CONTACTS,
            Manifest.permission.READ_CALENDAR,
            Manifest.permission.WRITE_CALENDAR,
        )
        val rules = listOf(
            save("""{"type":"sms","from":"Mum","matches":"code (?<code>[0-9]+)"}""", "Code {trigger.code}"),
            save("""{"type":"call","event":"missed"}""", "Missed {trigger.name}"),
            save("""{"type":"calendar","minutesBefore":10}""", "Soon: {trigger.title}"),
        )
        await("jobs wait for the calendar and the call log") { jobs.size == 2 }

        receiveSms("The door code 47", "11, love")
        notice("Code 4711")

        ring("+12125550199", Calls.REJECTED_TYPE, secondsAgo = 20)
        ring(MUM, Calls.MISSED_TYPE, secondsAgo = 10)
        notice("Missed Mum")

        addEvent("Declined", status = 2)
        addEvent("Review", status = 1)
        jobs.forEach { startJob(it.id) }
        notice("Soon: Review")

        assertEquals(listOf(1, 1, 1), rules.map { handset.core.rules.runs(it, limit = 9).size })
        rules.forEach(handset.core.rules::delete)
        await("no job waits") { jobs.isEmpty() }
    }

    private fun save(trigger: String, text: String): String {
        val action = """{"steps":[{"tool":"notify","args":{"text":"$text"}}]}"""
        val rule = """{"name":"${text.take(4)}","trigger":$trigger,"action":$action}"""
        return handset.core.rules.save(Json.decodeFromString<Rule>(rule)).id
    }

    /** Each part is an SMS-DELIVER of 3GPP TS 23.040 from [MUM], in UCS-2. */
    private fun receiveSms(vararg parts: String) {
        val sender = "${MUM.drop(1)}f".chunked(2).joinToString("") { it.reversed() }
        val head = "00040b91${sender}000872101101000000".hexToByteArray()
        val pdus = parts.map { it.toByteArray(Charsets.UTF_16BE) }.map { head + it.size.toByte() + it }
        val received = Intent(Telephony.Sms.Intents.SMS_RECEIVED_ACTION)
        host.sendBroadcast(received.putExtra("format", "3gpp").putExtra("pdus", pdus.toTypedArray()))
    }

    /** Each state comes with the number and without, and the log's entry after them. */
    @Suppress("DEPRECATION")
    private fun ring(number: String, type: Int, secondsAgo: Int) {
        for (state in listOf(TelephonyManager.EXTRA_STATE_RINGING, TelephonyManager.EXTRA_STATE_IDLE)) {
            val change = Intent(TelephonyManager.ACTION_PHONE_STATE_CHANGED)
                .putExtra(TelephonyManager.EXTRA_STATE, state)
            host.sendBroadcast(change)
            host.sendBroadcast(Intent(change).putExtra(TelephonyManager.EXTRA_INCOMING_NUMBER, number))
        }
        val began = System.currentTimeMillis() - secondsAgo * 1_000
        Stores.add("calls", "number" to number, "type" to type, "date" to began, "duration" to 0)
    }

    private fun addEvent(title: String, status: Int) {
        val start = System.currentTimeMillis() + 5 * 60_000
        Stores.add(
            "events",
            "calendar_id" to 3,
            "title" to title,
            "dtstart" to start,
            "dtend" to start + 3_600_000,
            "eventTimezone" to "UTC",
            "selfAttendeeStatus" to status,
        )
    }

    private fun startJob(id: Int) {
        val parameters = Shadow.newInstanceOf(JobParameters::class.java)
        ReflectionHelpers.setField(parameters, "jobId", id)
        Robolectric.setupService(StoreChangeJob::class.java).onStartJob(parameters)
    }

    private companion object {
        const val MUM = "+12125550110"
    }
}
