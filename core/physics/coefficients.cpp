#include "core/physics/coefficients.h"

namespace bouncelab {

Coefficients coefficientsOf(const Body& body, ContactModel model) {
    if (model == ContactModel::Smooth) {
        return {.restitution = body.restitution};
    }
    return {.restitution = body.restitution,
            .tangentialRestitution = model == ContactModel::Grip ? body.tangentialRestitution : 0,
            .friction = body.friction,
            .impactOffset = body.normalOffset,
            .rollingOffset = body.rollingResistance * body.radius};
}

} // namespace bouncelab
