package dev.handset.android.triggers

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.provider.Telephony
import android.telephony.TelephonyManager
import dev.handset.android.app.Handset
import dev.handset.android.app.host
import dev.handset.device.CallEvent
import dev.handset.device.Signal
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.seconds

/** Wakes the rules for a text message or a call. Android starts the process for it. */
class TelephonyReceiver : BroadcastReceiver() {
    override fun onReceive(context: Context, intent: Intent) {
        val receipt = goAsync()
        val work = context.host.withHandset {
            when (intent.action) {
                Telephony.Sms.Intents.SMS_RECEIVED_ACTION -> intent.asSms()?.let { core.hear(it) }
                TelephonyManager.ACTION_PHONE_STATE_CHANGED -> hearCallState(intent)
            }
            core.automations.awaitRuns()
        }
        // The phone stays awake until the receipt is finished, which Android allows ten seconds for.
        context.host.scope.launch {
            withTimeoutOrNull(8.seconds) { work.join() }
            receipt?.finish()
        }
    }
}

/** The parts of a long message come together. Android's "display" address can be taken from the text, so is not used. */
private fun Intent.asSms(): Signal? {
    val parts = Telephony.Sms.Intents.getMessagesFromIntent(this).orEmpty().filterNotNull()
    val sender = (parts.firstOrNull() ?: return null).originatingAddress.orEmpty()
    return Signal.SmsReceived(sender, parts.joinToString("") { it.messageBody.orEmpty() })
}

/** The extra's successor is for the app that screens calls, of which a phone has one. */
@Suppress("DEPRECATION")
private suspend fun Handset.hearCallState(intent: Intent) {
    // Each change comes twice, with the number and without.
    if (!intent.hasExtra(TelephonyManager.EXTRA_INCOMING_NUMBER)) return
    val number = intent.getStringExtra(TelephonyManager.EXTRA_INCOMING_NUMBER).orEmpty()
    if (intent.getStringExtra(TelephonyManager.EXTRA_STATE) == TelephonyManager.EXTRA_STATE_RINGING) {
        core.hear(Signal.Call(CallEvent.Incoming, number))
    } else {
        awaitLoggedCall(number)
    }
}
