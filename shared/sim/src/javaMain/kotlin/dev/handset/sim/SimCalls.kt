package dev.handset.sim

import dev.handset.device.CallEvent
import dev.handset.device.CallKind
import dev.handset.device.Signal
import dev.handset.scenario.CallTurn
import dev.handset.scenario.PlayedCall
import dev.handset.schema.PhoneNumbers

internal const val PHONE_APP = "com.android.dialer"

/** With what Android adds: the ringing, the call log's entry and a missed call's notification. */
fun SimPhone.playCall(call: PlayedCall) {
    val number = call.number
    fun log(kind: CallKind) = change { copy(calls = calls + SimCall(number, kind, "${clock.now()}")) }
    fun tell(event: CallEvent) = broadcast(Signal.Call(event, number))
    when (call.kind) {
        CallTurn.Incoming -> {
            tell(CallEvent.Incoming)
            log(CallKind.Incoming)
        }
        CallTurn.Outgoing -> log(CallKind.Outgoing)
        CallTurn.Declined -> {
            tell(CallEvent.Incoming)
            log(CallKind.Missed)
        }
        CallTurn.Missed -> {
            tell(CallEvent.Incoming)
            log(CallKind.Missed)
            tell(CallEvent.Missed)
            post(SimNotification(PHONE_APP, "Missed call", nameOf(number).ifEmpty { "Private number" }))
        }
        CallTurn.Ended -> {
            hangUp(number)
            tell(CallEvent.Ended)
        }
    }
}

/** A call that has no length yet is still on. If there is none, this one began unseen. */
private fun SimPhone.hangUp(number: String) = change {
    val numbers = PhoneNumbers(telephony.region())
    val index = calls.indexOfLast { it.number == number || numbers.isSame(it.number, number) }
    val open = calls.getOrNull(index)?.takeIf { it.kind != CallKind.Missed && it.seconds == 0 }
        ?: return@change copy(calls = calls + SimCall(number, CallKind.Incoming, "${clock.now()}", seconds = 1))
    val seconds = (clock.now() - timeOf(open.at)).inWholeSeconds.coerceIn(1, 86_400).toInt()
    copy(calls = calls.toMutableList().also { it[index] = open.copy(seconds = seconds) })
}

/** As the phone's own apps show [address]. */
internal fun SimPhone.nameOf(address: String): String {
    val numbers = PhoneNumbers(telephony.region())
    return state.contacts.find { contact -> contact.phones.any { numbers.isSame(it, address) } }?.name ?: address
}
