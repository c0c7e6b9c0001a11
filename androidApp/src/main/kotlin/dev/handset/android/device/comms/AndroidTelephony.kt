package dev.handset.android.device.comms

import android.content.Context
import android.content.res.Resources
import android.provider.Telephony
import android.telecom.TelecomManager
import android.telephony.SubscriptionManager
import android.telephony.TelephonyManager
import androidx.core.content.getSystemService
import dev.handset.device.SimCard
import dev.handset.device.TelephonyPort

/** It goes slot by slot, since Android's list of subscriptions would need `READ_PHONE_STATE`. */
internal class AndroidTelephony(private val context: Context) : TelephonyPort {
    // A tablet may have neither.
    private val telephony get() = context.getSystemService<TelephonyManager>()
    private val subscriptions get() = context.getSystemService<SubscriptionManager>()

    override fun region(): String? {
        val locale = Resources.getSystem().configuration.locales[0]
        return listOf(telephony?.simCountryIso, telephony?.networkCountryIso, locale?.country)
            .firstOrNull { !it.isNullOrEmpty() }?.uppercase()
    }

    @Suppress("DEPRECATION")
    override fun sims(): List<SimCard> = (1..(telephony?.phoneCount ?: 0)).mapNotNull { slot ->
        subscriptionIn(slot)?.let { id ->
            val carrier = telephony?.createForSubscriptionId(id)?.simOperatorName.orEmpty()
            SimCard(slot, carrier, sendsByDefault = id == SubscriptionManager.getDefaultSmsSubscriptionId())
        }
    }

    override fun messagesApp(): String? = Telephony.Sms.getDefaultSmsPackage(context)

    override fun phoneApp() = context.getSystemService<TelecomManager>()?.defaultDialerPackage

    /** Null for an empty slot. */
    @Suppress("DEPRECATION")
    fun subscriptionIn(slot: Int): Int? =
        subscriptions?.getSubscriptionIds(slot - 1)?.firstOrNull(SubscriptionManager::isUsableSubscriptionId)
}
