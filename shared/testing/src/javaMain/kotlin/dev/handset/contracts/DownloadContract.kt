package dev.handset.contracts

import dev.handset.device.DownloadPort
import dev.handset.device.Served
import kotlinx.coroutines.runBlocking
import okio.IOException
import okio.buffer
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith

abstract class DownloadContract {
    protected abstract val downloads: DownloadPort

    /**
     * The origin of a site on loopback, under a name that no resolver knows. `/list` is the `text/csv` file `list.csv`
     * with the text `茶,1`, `/old` redirects to it, and any other path is not found.
     */
    protected abstract val site: String

    /** Nothing answers there from now on. */
    protected abstract fun closeSite()

    private fun <T> get(path: String, read: (Served) -> T) =
        runBlocking { downloads.get(site + path, listOf("127.0.0.1"), read) }

    @Test
    fun aFileComesFromTheGivenAddressWithItsSizeTypeAndName() = get("/list") { served ->
        assertEquals(listOf<Any?>(200, 5L, "text/csv"), listOf(served.status, served.size, served.type))
        assertContains(served.disposition.orEmpty(), "list.csv")
        assertEquals("茶,1", served.body.buffer().readUtf8())
    }

    @Test
    fun aRedirectIsNotFollowedAndAnErrorIsAnAnswer() {
        assertEquals(302 to "/list", get("/old") { it.status to it.location })
        assertEquals(404, get("/none") { it.status })
    }

    @Test
    fun aSiteThatDoesNotAnswerThrows() {
        get("/list") {}
        closeSite()
        assertFailsWith<IOException> { get("/list") {} }
    }
}
