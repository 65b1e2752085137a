#pragma once

#include <QString>

namespace bouncelab {

/// The Markdown tables of docs/validation.md, computed afresh. Like the manual, they are English.
QString validationReport();

} // namespace bouncelab
