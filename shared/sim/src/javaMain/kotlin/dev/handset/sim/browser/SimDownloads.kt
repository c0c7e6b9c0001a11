package dev.handset.sim.browser

import dev.handset.device.Admission
import dev.handset.device.DownloadPort
import dev.handset.device.LoadFailure
import dev.handset.device.Served
import dev.handset.sim.SimPhone
import dev.handset.tools.browser.reason
import io.ktor.http.encodeURLParameter
import okio.Buffer
import okio.IOException

/** Serves the phone file's pages, and never uses the network. */
internal class SimDownloads(private val phone: SimPhone) : DownloadPort {
    private val web = SimWeb(phone) { Admission.Admitted }

    override suspend fun addressesOf(name: String) = phone.state.addressesOf(name)

    override suspend fun <T> get(url: String, addresses: List<String>, read: (Served) -> T): T {
        if (!phone.status.isOnline()) throw IOException(LoadFailure.Offline.reason)
        if (!web.knowsSiteOf(url)) throw IOException("it is not among the pages of this simulated phone")
        val page = web.pageAt(web.keyOf(url))
        page.fails?.takeIf { it != LoadFailure.Download }?.let { throw IOException(it.reason) }
        val body = Buffer().writeUtf8(page.html ?: page.file?.text.orEmpty())
        val served = Served(
            status = if (page.redirect == null) page.status else FOUND,
            body = body,
            size = body.size,
            location = page.redirect,
            type = if (page.html == null) page.file?.type else "text/html",
            disposition = page.file?.name?.let { "attachment; filename*=UTF-8''${it.encodeURLParameter()}" },
        )
        return read(served)
    }

    private companion object {
        const val FOUND = 302
    }
}
