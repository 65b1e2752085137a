#pragma once

#include "ui/inspector/form.h"

namespace bouncelab {

/// What belongs to the experiment as a whole.
class SceneForm final : public Form {
    Q_OBJECT

public:
    explicit SceneForm(Document& document);

private:
    void addWorlds();
    void addAir();
};

} // namespace bouncelab
