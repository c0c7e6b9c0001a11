package dev.handset.schema

import com.google.i18n.phonenumbers.NumberParseException
import com.google.i18n.phonenumbers.PhoneNumberUtil
import com.google.i18n.phonenumbers.ShortNumberInfo

internal actual fun lookUpNumber(number: String, region: String?): PlannedNumber? {
    val plans = PhoneNumberUtil.getInstance()
    val parsed = try {
        plans.parse(number, region)
    } catch (_: NumberParseException) {
        return null
    }
    return PlannedNumber(
        e164 = plans.format(parsed, PhoneNumberUtil.PhoneNumberFormat.E164),
        region = plans.getRegionCodeForCountryCode(parsed.countryCode),
        isValid = lazy { plans.isValidNumber(parsed) },
        isPossible = lazy { plans.isPossibleNumber(parsed) },
    )
}

/** Some networks connect a number that only begins as one. */
internal actual fun reachesEmergency(number: String, region: String) =
    ShortNumberInfo.getInstance().connectsToEmergencyNumber(number, region) &&
        lookUpNumber(number, region)?.isValid != true

internal actual fun lettersAsKeys(number: String): String = PhoneNumberUtil.convertAlphaCharactersInNumber(number)

actual fun isPhoneRegion(region: String) = region in PhoneNumberUtil.getInstance().supportedRegions
