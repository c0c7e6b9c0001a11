package dev.handset.sim

import dev.handset.device.CallKind
import dev.handset.device.CallLogPort
import dev.handset.device.DialerPort
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.PhoneCall
import dev.handset.device.SendResult
import dev.handset.device.SimCard
import dev.handset.device.Sms
import dev.handset.device.SmsPort
import dev.handset.device.TelephonyPort
import dev.handset.sim.apps.Threads

internal class SimTelephony(private val phone: SimPhone) : TelephonyPort {
    override fun region() = with(phone.state) {
        (region ?: locale.split('-', '_').drop(1).find { it.length == 2 })?.uppercase()
    }

    override fun sims() = with(phone.state) {
        sims.mapIndexed { index, sim -> SimCard(index + 1, sim.carrier, sim.default || sims.size == 1) }
    }

    override fun messagesApp() = MESSAGES_APP

    override fun phoneApp() = PHONE_APP
}

class SimMessages internal constructor(private val phone: SimPhone) : SmsPort {
    private val lastThreads = Remembered<Threads>()

    internal val threads: Threads
        get() = with(phone.state) { lastThreads.from(sms, contacts, region, locale, zone) { Threads(phone) } }

    override fun all() = phone.needs(Permission.ReadSms).sms.map {
        Sms(it.from ?: it.to.orEmpty(), it.text, phone.timeOf(it.at), incoming = it.from != null)
    }

    override suspend fun send(to: String, text: String, slot: Int?): SendResult {
        phone.needs(Permission.SendSms)
        return if (transmit(to, text, slot)) SendResult.Sent else SendResult.NoService
    }

    /** False without mobile service. With no [slot] and no default, the first SIM sends it. */
    internal fun transmit(to: String, text: String, slot: Int? = null): Boolean {
        val sims = phone.state.sims
        val used = slot ?: (sims.indexOfFirst { it.default }.coerceAtLeast(0) + 1)
        if (!phone.state.signal || sims.getOrNull(used - 1)?.signal != true) return false
        val sim = listOfNotNull(("sim" to used).takeIf { sims.size > 1 }).toTypedArray()
        phone.apply(effect("sms.sent", "to" to to, "text" to text, *sim)) {
            copy(sms = sms + SimSms(to = to, text = text, at = phone.clock.now().toString()))
        }
        return true
    }
}

class SimDialer internal constructor(private val phone: SimPhone) : DialerPort {
    /** Those of every phone. The tools know each country's own. */
    override fun isEmergency(number: String) = number in setOf("112", "911")

    override fun place(number: String): Boolean {
        phone.needs(Permission.PlaceCalls)
        return connect(number)
    }

    /** False without mobile service. Nobody answers. */
    internal fun connect(number: String): Boolean {
        if (!phone.state.signal || phone.state.sims.none { it.signal }) return false
        phone.apply(effect("call.placed", "to" to number)) {
            copy(calls = calls + SimCall(number, CallKind.Outgoing, phone.clock.now().toString()))
        }
        return true
    }

    override fun show(keys: String) {
        phone.apply(effect("screen.opened", "screen" to "dialer", "number" to keys))
        phone.tasks.open(MAIN_DISPLAY, PHONE_APP, "keypad", mapOf("number" to keys))
    }
}

internal class SimCallLog(private val phone: SimPhone) : CallLogPort {
    override fun all() = phone.needs(Permission.CallLog).calls.map {
        PhoneCall(it.number, it.kind, phone.timeOf(it.at), it.seconds)
    }
}
