package dev.handset.sim

import dev.handset.device.FoundPlace
import dev.handset.device.PlacesPort
import dev.handset.schema.mentions

internal class SimPlaces(private val phone: SimPhone) : PlacesPort {
    override suspend fun find(name: String): List<FoundPlace>? {
        if (!phone.status.isOnline()) return null
        val words = name.split(' ', ',')
        return phone.state.places.filterKeys { address -> words.all { address.mentions(it) } }
            .map { (address, at) -> FoundPlace(address, at.latitude, at.longitude) }
    }
}
