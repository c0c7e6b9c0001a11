package dev.handset.device

import okio.Source

/**
 * A server's answer. [location], [type] and [disposition] are its headers as they came, and [size] is the length that
 * it announced. Reading a [body] that was cut off throws an IOException.
 */
class Served(
    val status: Int,
    val body: Source,
    val size: Long? = null,
    val location: String? = null,
    val type: String? = null,
    val disposition: String? = null,
)

/** Single requests to the web, with no cookies. */
interface DownloadPort {
    /** Every IP address that [name] resolves to. None if the lookup fails. */
    suspend fun addressesOf(name: String): List<String>

    /**
     * Sends one GET, and follows no redirect. It takes the host of [url] to be at [addresses], and does not look it up
     * again. Throws an IOException if nothing answers. Cancelling it ends a [read] that waits for the server.
     */
    suspend fun <T> get(url: String, addresses: List<String>, read: (Served) -> T): T
}
