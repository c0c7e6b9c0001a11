package dev.handset.android.device.comms

import android.annotation.SuppressLint
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.os.Bundle
import android.telecom.TelecomManager
import android.telephony.TelephonyManager
import androidx.core.content.getSystemService
import dev.handset.android.device.apps.startOrFail
import dev.handset.android.device.needs
import dev.handset.device.DialerPort
import dev.handset.device.Permission

internal class AndroidDialer(private val context: Context) : DialerPort {
    /** It throws on a phone whose radio is down or missing. The tools have lists of their own. */
    override fun isEmergency(number: String) = try {
        context.getSystemService<TelephonyManager>()?.isEmergencyNumber(number) == true
    } catch (_: IllegalStateException) {
        false
    } catch (_: UnsupportedOperationException) {
        false
    }

    /** Telecom starts the phone app itself, which Handset may not do from the background. */
    @SuppressLint("MissingPermission")
    override fun place(number: String): Boolean {
        context.needs(Permission.PlaceCalls)
        val telecom = context.getSystemService<TelecomManager>() ?: return false
        telecom.placeCall(linkTo(number), Bundle())
        return true
    }

    override fun show(keys: String) = context.startOrFail(Intent(Intent.ACTION_DIAL, linkTo(keys)), app = "phone")

    private fun linkTo(keys: String) = Uri.fromParts("tel", keys, null)
}
