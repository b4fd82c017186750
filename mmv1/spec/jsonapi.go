package spec

// JSONAPIResource holds the words of a resource on a JSON:API service.
type JSONAPIResource struct{}

// JSONAPIField holds the words of a field on a JSON:API service.
type JSONAPIField struct{}

// JSONAPIRoute holds the words of a route on a JSON:API service.
type JSONAPIRoute struct{}

// prepareJSONAPI fills in defaults, such as the resource's route, before the common checks.
func (l *loader) prepareJSONAPI(*Resource) {}

// checkJSONAPI runs after the common checks.
func (l *loader) checkJSONAPI(*Resource) {}
