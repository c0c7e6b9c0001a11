package dev.handset.tools.browser

import dev.handset.capability.failed
import dev.handset.device.Admission
import dev.handset.device.DownloadPort
import dev.handset.device.Served
import dev.handset.tools.clipped
import dev.handset.tools.quoted

private const val MAX_REDIRECTS = 5
private val REDIRECTS = setOf(301, 302, 303, 307, 308)

/**
 * Follows redirects from [start], and has the last answer [read], with the URL that gave it. Each host is checked
 * before its request, and is reached at the addresses that were checked.
 */
internal suspend fun <T : Any> DownloadPort.fetch(start: String, read: (url: String, Served) -> T): T {
    var url = start
    repeat(MAX_REDIRECTS + 1) {
        get(url, admittedAddresses(url)) { served ->
            val location = served.location?.takeIf { served.status in REDIRECTS } ?: return@get read(url, served)
            url = resolvedUrl(url, location) ?: location
            null
        }?.let { return it }
    }
    failed("The address redirects over $MAX_REDIRECTS times.")
}

/** None for a host that is a number. */
private suspend fun DownloadPort.admittedAddresses(url: String): List<String> {
    var addresses = emptyList<String>()
    val named = quoted(url.clipped(MAX_URL))
    return when (admissionOf(url) { name -> addressesOf(name).also { addresses = it } }) {
        Admission.Admitted -> addresses
        Admission.Refused -> failed("$named ${whyBarred(url)}.")
        Admission.NoAddress -> failed("The site of $named was not found, or the phone is offline.")
    }
}
