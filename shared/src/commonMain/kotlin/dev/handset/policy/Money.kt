package dev.handset.policy

import kotlinx.serialization.Serializable

/** [currency] is a code where the text leaves no doubt, such as EUR for €, and otherwise the sign as it was written. */
@Serializable
data class Money(val amount: Double, val currency: String) {
    companion object {
        /** For a total that names none. */
        const val NO_CURRENCY = "¤"
    }
}
