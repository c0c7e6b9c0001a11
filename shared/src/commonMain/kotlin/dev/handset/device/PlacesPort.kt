package dev.handset.device

data class FoundPlace(val address: String, val latitude: Double, val longitude: Double)

fun interface PlacesPort {
    /** The best few for a name or an address. Null if the phone has no map service, or cannot reach it. */
    suspend fun find(name: String): List<FoundPlace>?
}
