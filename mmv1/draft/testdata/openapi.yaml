openapi: 3.0.3
info: {title: Widgets, version: "1"}
paths:
  /organizations/{organization_name}/widgets:
    post:
      responses:
        "201": {$ref: "#/components/responses/widget"}
  /widgets/{widget_id}:
    get:
      responses:
        "200": {$ref: "#/components/responses/widget"}
    patch:
      responses:
        "200": {$ref: "#/components/responses/widget"}
components:
  responses:
    widget:
      description: A widget.
      content:
        application/vnd.api+json:
          schema:
            properties:
              data: {$ref: "#/components/schemas/widget"}
  schemas:
    widget:
      properties:
        type: {type: string, enum: [widgets]}
        attributes:
          required: [name]
          properties:
            name: {type: string, description: PROSE}
            count: {type: integer, default: 1}
            created-at: {type: string, readOnly: true}
            free-form: {type: object}
            speed: {type: string, enum: [fast, safe]}
        relationships:
          properties:
            teams:
              properties:
                data:
                  type: array
                  items:
                    properties:
                      type: {type: string, enum: [teams]}
