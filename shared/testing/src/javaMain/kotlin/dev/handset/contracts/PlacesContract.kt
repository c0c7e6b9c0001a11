package dev.handset.contracts

import dev.handset.device.FoundPlace
import kotlinx.coroutines.runBlocking
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull

abstract class PlacesContract : PortContract() {
    protected abstract fun putOnMap(place: FoundPlace)

    protected abstract fun goOffline()

    @Test
    fun findingNothingIsToldFromNotBeingAbleToLook() = runBlocking {
        val bakery = FoundPlace("Bakery, 3 Mill Lane", 52.5, 13.4).also(::putOnMap)
        assertEquals(listOf(bakery), device.places.find("Mill Lane"))
        assertEquals(emptyList(), device.places.find("Harbour"))
        goOffline()
        assertNull(device.places.find("Mill Lane"))
    }
}
