#include "core/physics/coefficients.h"

namespace bouncelab {
namespace {

Coefficients inForce(const Body& body, const PairNumbers& pair, ContactModel model) {
    if (model == ContactModel::Smooth) {
        return {.restitution = pair.restitution, .restitutionFalloff = pair.restitutionFalloff};
    }
    return {.restitution = pair.restitution,
            .tangentialRestitution = model == ContactModel::Grip ? pair.tangentialRestitution : 0,
            .friction = pair.friction,
            .impactOffset = body.normalOffset,
            .rollingOffset =
                pair.rollingResistance * (body.shape == Shape::Ball ? body.radius : body.girth()),
            .restitutionFalloff = pair.restitutionFalloff};
}

} // namespace

Coefficients coefficientsOf(const Body& body, const Surface& surface, ContactModel model) {
    return inForce(body, body.numbersOn(surface.material), model);
}

Coefficients coefficientsOf(const Body& body, ContactModel model) {
    return inForce(body, body.ownNumbers(), model);
}

Coefficients coefficientsOf(const Body& a, const Body& b, ContactModel model) {
    return meanOf(coefficientsOf(a, model), coefficientsOf(b, model));
}

} // namespace bouncelab
