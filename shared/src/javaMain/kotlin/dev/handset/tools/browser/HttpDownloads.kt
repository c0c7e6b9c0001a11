package dev.handset.tools.browser

import dev.handset.device.DownloadPort
import dev.handset.device.Served
import dev.handset.provider.NetworkRoute
import dev.handset.provider.takeProxyFrom
import dev.handset.provider.trustAlso
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import okhttp3.Dns
import okhttp3.HttpUrl
import okhttp3.HttpUrl.Companion.toHttpUrl
import okhttp3.OkHttpClient
import okhttp3.Request
import okhttp3.Response
import okio.gzip
import java.io.IOException
import java.net.InetAddress
import java.net.Proxy
import java.util.concurrent.TimeUnit

/** The real web. [lookUp] resolves a name, and [io] is for the waits. */
class HttpDownloads(
    private val route: () -> NetworkRoute,
    private val io: CoroutineDispatcher,
    private val lookUp: suspend (name: String) -> List<String>,
) : DownloadPort {
    override suspend fun addressesOf(name: String) = lookUp(name)

    override suspend fun <T> get(url: String, addresses: List<String>, read: (Served) -> T): T = withContext(io) {
        val target = url.toHttpUrl()
        val client = clientFor(target, addresses)
        val call = client.newCall(Request.Builder().url(target).header("Accept-Encoding", "identity").build())
        val watcher = launch(start = CoroutineStart.UNDISPATCHED) {
            try {
                awaitCancellation()
            } finally {
                call.cancel()
            }
        }
        try {
            call.execute().use { read(it.asServed()) }
        } catch (failure: IOException) {
            ensureActive()
            throw failure
        } finally {
            watcher.cancel()
            client.connectionPool.evictAll()
        }
    }

    private fun clientFor(url: HttpUrl, addresses: List<String>): OkHttpClient = OkHttpClient.Builder().apply {
        val network = route()
        followRedirects(false)
        readTimeout(SILENCE_SECONDS, TimeUnit.SECONDS)
        // Any other name is the proxy's.
        dns { name -> if (name == url.host) addresses.map(InetAddress::getByName) else Dns.SYSTEM.lookup(name) }
        // A proxy looks the name up again. Only with TLS does a private host then fail to pass for the public one.
        if (url.isHttps) takeProxyFrom(network) else proxy(Proxy.NO_PROXY)
        network.extraCertificates?.let(::trustAlso)?.let { sslSocketFactory(it.sslSocketFactory(), it.trustManager) }
    }.build()

    private fun Response.asServed(): Served {
        // Some servers compress unasked, and some say so of an archive, which is then to stay as it is.
        val isPacked = header("Content-Encoding").equals("gzip", ignoreCase = true) &&
            request.url.encodedPath.substringAfterLast('.') !in setOf("gz", "tgz")
        return Served(
            status = code,
            body = if (isPacked) body.source().gzip() else body.source(),
            size = body.contentLength().takeIf { it >= 0 && !isPacked },
            location = header("Location"),
            type = header("Content-Type"),
            disposition = header("Content-Disposition"),
        )
    }

    private companion object {
        const val SILENCE_SECONDS = 30L
    }
}
