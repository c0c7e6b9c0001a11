package dev.handset.sim.notices

import dev.handset.contracts.NoticesContract
import dev.handset.contracts.PlacesContract
import dev.handset.device.FoundPlace
import dev.handset.device.NoticeKind
import dev.handset.sim.SimBench
import dev.handset.sim.SimLocation
import org.junit.jupiter.api.io.TempDir
import java.io.File

class SimNoticesTest : NoticesContract() {
    @TempDir
    lateinit var folder: File

    override val bench by lazy { SimBench(folder) }

    override fun shade() = bench.device.state.notifications.map { listOf(it.title, it.text) + it.buttons }.toSet()

    override fun switchOff(kind: NoticeKind) = bench.device.change { copy(noticesOff = noticesOff + kind) }
}

class SimPlacesTest : PlacesContract() {
    @TempDir
    lateinit var folder: File

    override val bench by lazy { SimBench(folder) }

    override fun putOnMap(place: FoundPlace) =
        bench.device.change { copy(places = mapOf(place.address to SimLocation(place.latitude, place.longitude))) }

    override fun goOffline() = bench.device.change { copy(wifi = false, mobileData = false) }
}
