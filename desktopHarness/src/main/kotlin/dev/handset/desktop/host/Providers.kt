package dev.handset.desktop.host

import dev.handset.provider.BaseUrl
import dev.handset.provider.Provider
import dev.handset.provider.Vendor
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.session.Settings

/** Throws [BadInput]. */
fun Settings.provider(id: String): Provider =
    allProviders.find { it.id == id || (id == Vendor.DeepSeek.id && it.id == Provider.DEEPSEEK.id) }
        ?: throw BadInput("There is no provider \"$id\". ${suggest(id, allProviders.map { it.id })}")

/** `DEEPSEEK_BASE_URL` moves the built-in provider, as it does in dsh. */
fun Provider.overriddenBy(environment: Environment): Provider {
    val url = environment["DEEPSEEK_BASE_URL"]?.takeIf { id == Provider.DEEPSEEK.id } ?: return this
    return copy(baseUrl = BaseUrl.parse(url).text)
}
