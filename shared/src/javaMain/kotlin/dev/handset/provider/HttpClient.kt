package dev.handset.provider

import dev.handset.schema.BadInput
import io.ktor.client.HttpClient
import io.ktor.client.engine.okhttp.OkHttp
import io.ktor.client.plugins.HttpTimeout
import io.ktor.http.HttpHeaders
import io.ktor.http.Url
import okhttp3.Credentials
import okhttp3.OkHttpClient
import okhttp3.tls.HandshakeCertificates
import okio.IOException
import okio.Path
import java.net.InetSocketAddress
import java.net.Proxy
import java.net.ProxySelector
import java.net.SocketAddress
import java.net.URI
import java.security.GeneralSecurityException
import java.security.cert.CertificateFactory
import java.security.cert.X509Certificate

private const val TIMEOUT_MS = 60_000L

actual fun httpClient(route: NetworkRoute): HttpClient {
    val trust = route.extraCertificates?.let(::trustAlso)
    return HttpClient(OkHttp) {
        followRedirects = false
        install(HttpTimeout) {
            requestTimeoutMillis = TIMEOUT_MS
            socketTimeoutMillis = TIMEOUT_MS
        }
        engine {
            config {
                takeProxyFrom(route)
                trust?.let { sslSocketFactory(it.sslSocketFactory(), it.trustManager) }
            }
        }
    }
}

internal fun trustAlso(file: Path): HandshakeCertificates = try {
    val extra = file.toFile().inputStream().use(CertificateFactory.getInstance("X.509")::generateCertificates)
    val builder = HandshakeCertificates.Builder().addPlatformTrustedCertificates()
    extra.forEach { builder.addTrustedCertificate(it as X509Certificate) }
    builder.build()
} catch (failure: Exception) {
    if (failure !is IOException && failure !is GeneralSecurityException) throw failure
    throw BadInput("The certificates in $file cannot be read: ${failure.message}.")
}

internal fun OkHttpClient.Builder.takeProxyFrom(route: NetworkRoute) {
    proxySelector(
        object : ProxySelector() {
            override fun select(uri: URI): List<Proxy> {
                val proxy = route.proxyFor(uri.host.removeSurrounding("[", "]")) ?: return listOf(Proxy.NO_PROXY)
                return listOf(Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.host, proxy.port)))
            }

            override fun connectFailed(uri: URI, address: SocketAddress, failure: IOException) = Unit
        },
    )
    val proxy = route.proxy?.let(::Url)
    val credentials = Credentials.basic(proxy?.user ?: return, proxy.password.orEmpty())
    proxyAuthenticator { _, refused ->
        refused.request.takeIf { it.header(HttpHeaders.ProxyAuthorization) == null }
            ?.newBuilder()?.header(HttpHeaders.ProxyAuthorization, credentials)?.build()
    }
}
