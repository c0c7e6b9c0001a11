package dev.handset.sim.browser

import dev.handset.device.Admission
import dev.handset.device.LoadFailure
import dev.handset.device.Navigation
import dev.handset.sim.SimPhone

/** The phone file's pages, which are all the web there is. */
internal class SimWeb(private val phone: SimPhone, private val admission: suspend (String) -> Admission) {
    sealed interface Answer

    data class Found(val url: String, val page: String?) : Answer

    data class Stopped(val navigation: Navigation) : Answer

    /** [onReceived] runs if the first request reaches a site. */
    suspend fun fetch(start: String, onReceived: () -> Unit): Answer {
        var address = start
        repeat(MAX_REDIRECTS + 1) { hop ->
            fun failure(why: LoadFailure) = Stopped(Navigation.Failed(address, why))
            val verdict = admission(address)
            if (verdict == Admission.Refused) return Stopped(Navigation.Blocked(address))
            if (!phone.status.isOnline()) return failure(LoadFailure.Offline)
            val url = SimUrl.parse(address) ?: return failure(LoadFailure.Unreachable)
            if (!knowsSiteOf(address) || verdict == Admission.NoAddress) return failure(LoadFailure.Unreachable)
            val key = keyOf(address)
            val page = pageAt(key)
            if (hop == 0 && (page.fails == null || page.fails == LoadFailure.Download)) onReceived()
            page.fails?.let { return failure(it) }
            if (page.file != null) return failure(LoadFailure.Download)
            address = resolve("$url", page.redirect ?: return Found("$url", key))
        }
        return Stopped(Navigation.Failed(start, LoadFailure.RedirectLoop))
    }

    fun knowsSiteOf(address: String): Boolean {
        val origin = SimUrl.parse(address)?.origin ?: return false
        return phone.state.pages.keys.any { SimUrl.parse(it)?.origin == origin }
    }

    /** The page that answers [address], as the phone file spells it. One with no query answers every query. */
    fun keyOf(address: String): String? {
        val url = SimUrl.parse(address) ?: return null
        val keys = phone.state.pages.keys.associateBy(SimUrl::parse)
        return keys[url.copy(fragment = null)] ?: keys[url.copy(query = null, fragment = null)]
    }

    fun pageAt(key: String?) = phone.state.pages[key] ?: NOT_FOUND

    private companion object {
        const val MAX_REDIRECTS = 20
        val NOT_FOUND = SimPage("<title>Not found</title><h1>Not found</h1>", status = 404)
    }
}
