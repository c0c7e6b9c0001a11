package dev.handset.schema

/** What the numbering plans of the world say of a number. [region] is its own country's. */
internal class PlannedNumber(val e164: String, val region: String, isValid: Lazy<Boolean>, isPossible: Lazy<Boolean>) {
    /** It is in a range that its country has given out. */
    val isValid by isValid

    /** It has a length that can be dialled in its country, if only within one area. */
    val isPossible by isPossible
}

/** [number] as it would be dialled in [region]. Null if it is no number there. Each plan is loaded at its first use. */
internal expect fun lookUpNumber(number: String, region: String?): PlannedNumber?

/** Whether dialling it in [region] reaches the police, an ambulance or the fire brigade. */
internal expect fun reachesEmergency(number: String, region: String): Boolean

/** With the keypad's digits for its letters. */
internal expect fun lettersAsKeys(number: String): String

expect fun isPhoneRegion(region: String): Boolean
