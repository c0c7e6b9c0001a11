package dev.handset.android.triggers

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.provider.Telephony
import android.telephony.TelephonyManager
import dev.handset.android.app.Handset
import dev.handset.device.CallEvent
import dev.handset.device.Signal

/** Wakes the rules for a text message or a call. Android starts the process for it. */
class TelephonyReceiver : BroadcastReceiver() {
    override fun onReceive(context: Context, intent: Intent) {
        // Each change of state comes twice, with the number and without. Waiting on one would hold up the other.
        if (intent.action == TelephonyManager.ACTION_PHONE_STATE_CHANGED && intent.caller == null) return
        wakeRules(context) {
            when (intent.action) {
                Telephony.Sms.Intents.SMS_RECEIVED_ACTION -> intent.asSms()?.let { core.hear(it) }
                TelephonyManager.ACTION_PHONE_STATE_CHANGED -> hearCallState(intent)
            }
        }
    }
}

/** The parts of a long message come together. Android's "display" address can be taken from the text, so is not used. */
private fun Intent.asSms(): Signal? {
    val parts = Telephony.Sms.Intents.getMessagesFromIntent(this).orEmpty().filterNotNull()
    val sender = (parts.firstOrNull() ?: return null).originatingAddress.orEmpty()
    return Signal.SmsReceived(sender, parts.joinToString("") { it.messageBody.orEmpty() })
}

/** Empty if it is withheld. The extra's successor is for the app that screens calls, of which a phone has one. */
@Suppress("DEPRECATION")
private val Intent.caller: String?
    get() = TelephonyManager.EXTRA_INCOMING_NUMBER.takeIf(::hasExtra)?.let { getStringExtra(it).orEmpty() }

private suspend fun Handset.hearCallState(intent: Intent) {
    val number = intent.caller ?: return
    if (intent.getStringExtra(TelephonyManager.EXTRA_STATE) == TelephonyManager.EXTRA_STATE_RINGING) {
        core.hear(Signal.Call(CallEvent.Incoming, number))
    } else {
        awaitLoggedCall(number)
    }
}
