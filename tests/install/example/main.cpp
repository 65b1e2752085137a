#include "core/engine/simulation.h"

#include <iostream>

int main() {
    bouncelab::Scene scene;
    // Its underside is 1 m up, and the restitution is 0.8 unless set.
    scene.bodies = {{.name = "Ball", .mass = 0.057, .radius = 0.033, .position = {0, 1.033}}};
    bouncelab::Simulation simulation(scene);
    simulation.finish();
    std::cout << "First apex: " << *simulation.recording().impacts().front().nextApex << " m\n";
}
